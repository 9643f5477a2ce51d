"""Naming a family over SSH."""

from hosted import WINDFALL, hosted, in_loop, session_at


@in_loop
async def test_a_guest_names_only_their_own_family_and_is_rationed():
    async with hosted(session_at(WINDFALL, 1)) as game:
        ann, bob = await game.join("Ann"), await game.join("Bob")
        await bob.types("Cy: family spouse Nobody", "you cannot speak for Cy")
        await bob.types("family spouse Sam", "Bob is married to Sam.")
        await ann.sees("Bob is married to Sam.")
        game.roster.quotas["bob"].talk.spend(1_000)
        await bob.types("family spouse Max", "too much for the table")
        assert [seat.family for seat in game.session.seats.values()] == [{}, {"spouse": "Sam"}, {}]

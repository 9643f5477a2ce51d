"""What every edition is made of: the road, chance, money, cards, questions, events and views."""

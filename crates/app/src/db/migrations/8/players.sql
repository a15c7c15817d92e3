-- The animal that a player has picked to be found by.
ALTER TABLE players ADD COLUMN picture TEXT;

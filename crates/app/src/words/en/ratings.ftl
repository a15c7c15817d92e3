### Rated games.

rated-needs-challenge = Only a game that you ask somebody for in the room can count for the rating.
rated-needs-usual-start = A game counts for the rating only with all pieces in their usual places.
ratings-hidden = The host has hidden the ratings.
rated-win = Won against { $opponent }
rated-draw = Drew with { $opponent }
rated-loss = Lost to { $opponent }

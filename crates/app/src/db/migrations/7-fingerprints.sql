-- A fingerprint is that of the game in export format, which now sorts the tags. The next search renews each that is 0.
UPDATE library SET fingerprint = 0;

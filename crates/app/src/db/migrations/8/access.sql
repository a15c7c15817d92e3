-- A device goes by the hash of its cookie. The other names, such as 'terminal' and 'host', are shorter than a cookie.
UPDATE devices SET device = hash_secret(device) WHERE length(device) = 26;
UPDATE seats SET device = hash_secret(device) WHERE length(device) = 26;
UPDATE library_owners SET device = hash_secret(device) WHERE length(device) = 26;
UPDATE lesson_stars SET device = hash_secret(device) WHERE length(device) = 26;
UPDATE solved_puzzles SET device = hash_secret(device) WHERE length(device) = 26;
UPDATE mistakes SET device = hash_secret(device) WHERE length(device) = 26;

-- The devices that need no room code any more.
CREATE TABLE admitted_devices (device TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT INTO admitted_devices
SELECT device FROM (
    SELECT device FROM devices UNION SELECT device FROM seats UNION SELECT device FROM library_owners
    UNION SELECT device FROM lesson_stars UNION SELECT device FROM solved_puzzles UNION SELECT device FROM mistakes
) WHERE length(device) = 26;

-- The host links that work. A backup has these, and none of the table `secrets`.
CREATE TABLE host_links (hash TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT INTO host_links SELECT hash_secret(secret) FROM secrets WHERE name = 'host';

-- The terminal's name on other servers came from the host link, which can now be replaced.
INSERT INTO secrets SELECT 'terminal', secret FROM secrets WHERE name = 'host';

# Die Worte der Seite.

### The English names of openings are those of the list. Other languages have a message for each part of a name.

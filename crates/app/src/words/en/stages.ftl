### The English texts of the built-in lessons are in lessons/stages. Other languages have theirs in this file.

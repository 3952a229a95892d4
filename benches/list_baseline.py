"""The plain way to score a word list: a dictionary and a loop."""

import csv
import sys

with open("src/scrabble/data/sets/en.txt", encoding="utf-8") as tiles:
    VALUES: dict[str, int] = {row[0]: int(row[1]) for row in map(str.split, tiles) if len(row[0]) == 1}


def main(path: str) -> None:
    with open(path, encoding="utf-8") as words, open(sys.stdout.fileno(), "w", encoding="utf-8", newline="") as out:
        writer = csv.writer(out)
        writer.writerow(["word", "total", "note"])
        for word in words.read().upper().split():
            total = 0
            for letter in word:
                total += VALUES[letter]
            writer.writerow([word, total, ""])


main(sys.argv[1])

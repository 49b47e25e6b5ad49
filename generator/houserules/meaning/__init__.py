"""What a game's triggers, conditions, objectives, actions and supports mean: as data, and in words.

    book = read_rules(game)                        # reading/: attachments to `Rule` values
    rules = Condenser(book).condensed(book.rules)  # condense.py: calls and counting written out
    sentences = map(Narrator(game).tell, rules)    # words/: each rule as a `Sentence`
    for family in fold([sentence.phrase for sentence in sentences]):
        print(family.text(Speaker(game)))

Rules that say the same are equal in their terms and effects, whatever their attachments are called.
"""

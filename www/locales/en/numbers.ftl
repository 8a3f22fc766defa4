## Typed numbers

number-missing = This needs a number, such as 0.5.
number-unreadable = “{ $text }” is not a number. Type one such as 0.5, 1/3 or 5e-2.
number-ambiguous = “{ $text }” can be read in two ways. Type { $decimal } or { $grouped }.
number-not-finite = “{ $text }” has no finite value.
number-not-whole = “{ $text }” is not a count. Type a whole number, such as 20.
weights-wrong-count = This model has { $wanted } weights, and the numbers in that text come to { $found }.

## Notation

notation = Notation

## Typed numbers

number-missing = 这里需要填一个数，例如 0.5。
number-unreadable = “{ $text }”不是一个数。可以这样写：0.5、1/3 或 5e-2。
number-ambiguous = “{ $text }”有两种读法，请写成 { $decimal } 或 { $grouped }。
number-not-finite = “{ $text }”算不出有限的值。
number-not-whole = 这里要填非负整数（例如 20），不能填“{ $text }”。
weights-wrong-count = 这个模型有 { $wanted } 个权重，而输入的内容里有 { $found } 个数。

## Notation

notation = 记号

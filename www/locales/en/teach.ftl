teach-set = Set homework
teach-mark = Mark homework

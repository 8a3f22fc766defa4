## L1 beside L2

newton-with-l1 = Newton’s method needs a smooth J, and L1 has corners. Choose L2 to use it.
newton-left-for-l1 = The optimiser is now the full batch: Newton’s method cannot handle the corners of L1.

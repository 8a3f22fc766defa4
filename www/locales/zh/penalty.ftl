## L1 与 L2

newton-with-l1 = 牛顿法要求 J 光滑，而 L1 在 0 处不可导。要用牛顿法，请改选 L2。
newton-left-for-l1 = L1 在 0 处不可导，牛顿法不再适用，已改用全批量。

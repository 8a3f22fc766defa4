## L1 与 L2

newton-with-l1 = 牛顿法要求 J 光滑，而 L1 在 0 处不可导。要用牛顿法，请改选 L2。
newton-left-for-l1 = L1 在 0 处不可导，牛顿法不再适用，已改用全批量。
penalty = 正则项
penalty-l2 = L2
penalty-l1 = L1
row-shrink = 收缩
shrink-rule = 除 θ₀ 外，每个权重都向 0 靠近这么多，到 0 为止。
smallest-subgradient = 权重为 0 处 J 不可导，∇J 在那里取绝对值最小的次梯度。

## 选择 λ

tab-lambda = 选择 λ
choose-lambda = 选择 λ…
path-computing = 正在对每个 λ 做 { $folds } 折交叉验证…
path-too-few-points = { $folds } 折交叉验证要求每折至少有一个训练点。
path-rare-class = { $folds } 次拟合每次都要留出一部分点，所以每一类至少要有两个点（计数数据至少要有两个大于 0）。
path-nothing-varies = 输入或 y 没有任何变化，不论 λ 取多少，{ $folds } 折的拟合结果都一样。
path-out-of-digits = { $folds } 折的拟合超出了计算精度。把输入标准化会有帮助。
path-hint = 在任一幅图上点一下，就能选用那里的 λ。
path-loss = 取这个 λ 时，验证损失为 { $loss } ± { $error }。
path-zeros = { $count } 个权重中有 { $zeros } 个恰好为 0。
path-units-matter = 输入没有标准化，哪个权重被压得最狠取决于各输入的单位。
path-best = 最优：λ = { $lambda }
path-best-hint = 选用交叉验证损失最低的 λ
path-simplest = 最简：λ = { $lambda }
path-simplest-hint = 在损失比最低值高出不超过一个标准误的 λ 中，选用最大的一个，模型最简单
weight-paths-title = 最优权重
weight-paths-standardised = 最优权重（标准化后）
cross-validation-title = { $folds } 折交叉验证的损失
key-other-weights = 其余 { $count } 个
key-unseen = 验证 ± 标准误
key-seen = 训练
key-lowest = 最优
key-one-error = 最优 + 1 个标准误
describe-weight-paths = 最优解的各个权重随 λ 的变化。交叉验证选出的是 λ = { $lambda }。
describe-cross-validation = 交叉验证损失随 λ 的变化，在 λ = { $lambda } 处最低。
picture-weight-paths = 权重随 λ 的变化
picture-cross-validation = 交叉验证损失

## 决策

specificity = 特异度
specificity-hint = TN / (TN + FP)
f1 = F1
f1-hint = 2 TP / (2 TP + FP + FN)
decide-at-step = 评估的是第 { $step } 步的权重。
decide-at-best = 评估的是最优解。
decide-plot = 图
calibration-title = 校准曲线
calibration-across = 平均预测值
calibration-up = 类别 1 的实际比例
key-calibration = 竖线：95% 区间
describe-calibration = 按预测值把点分组后，各组的平均预测值与类别 1 的实际比例：{ $bins }。
picture-calibration = 校准曲线

## 很长的算式

row-terms = 各项
more-terms = 另有 { $count } 项
show-all-terms = 展开全部
show-few-terms = 收起
rest-of-sum = 最后一个加数是其余 { $count } 个乘积之和。
more-weights = 其余 { $count } 个同理

## 导出

share-r = R 脚本
share-r-note = 脚本内含用到的数据，调用 glm 并输出回归结果。
share-r-penalised = 脚本调用的 glm 不带正则项，求出的是 λ = 0 时的结果。

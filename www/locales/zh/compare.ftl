axis-log-steps = 步数（对数）
axis-log-samples = 样本数（对数）

pin-best = 保留最优解
pinned-best = 已保留最优解。改一下模型，就可以和它对比。
pinned-other-optimiser = 已保留，并回到 θ = 0。把损失图的横轴换成“样本数（对数）”，各优化方法的差别最清楚。
unpin = 移除 { $letter }
pin-result = 第 { $step } 步，损失 { $loss }

## What a pin is called

pin-source-best = 最优解
pin-source-hand = 手动设置
pin-minibatch = 小批量（{ $size } 个）
pin-rate = α = { $rate }
pin-steady = 不衰减
pin-seed = 种子 { $seed }
pin-inputs = { $count } 个输入
pin-raw = 未标准化
pin-intercept = 有截距
pin-held-out = 留出 { $percent }%
pin-split = 划分 { $seed }
pin-other-data = 数据不同

## The table

compare = 对比
compare-none = 在损失图上方保留一次训练，或在这里保留最优解；再改一项设置，看看有什么不同。
compare-fit = 不同之处
compare-steps = 步数
compare-training = 训练损失
compare-test = 测试损失
compare-now = 当前
compare-other-data = * 保留时的数据与现在不同，表中是它在当时数据上的损失。

## Documents and links that cannot be opened

saved-foreign = 这不是 Logit Lab 保存的内容。当前内容未作改动。
saved-truncated = 这份存档不完整，无法打开。请重新复制或下载。
saved-damaged = 这份存档已损坏（位置：{ $place }），无法打开。当前内容未作改动。
saved-newer = 这份存档来自更新版本的 Logit Lab（格式 { $version }），请用最新版页面打开。
saved-too-large = 这份存档超过了 { $megabytes } MB 的上限。当前内容未作改动。
saved-too-many-points = 这份存档超过了 { $limit } 个样本的上限。当前内容未作改动。
link-truncated = 链接不完整，无法打开其中的场景。请复制完整的链接再试。
link-damaged = 链接已损坏，无法打开其中的场景。请让对方重新发送。

## Saving

work-opened = 已打开。
work-opened-undoably = 已打开。点“撤销”可回到之前的内容。
work-storage-blocked = 浏览器不允许本页自动保存。如需保留，请点“分享”，再点“保存为文件”。
work-storage-full = 浏览器存储空间已满，无法自动保存。如需保留，请点“分享”，再点“保存为文件”。
work-stored-unreadable = 上次的存档已损坏，无法打开。它仍原样保留在“分享 → 历史存档”中。
work-stored-newer = 上次的存档来自更新版本的 Logit Lab，仍原样保留在“分享 → 历史存档”中。
work-gone = 浏览器里已经没有这份存档了。
work-recovered = 页面出了故障，已自动重启并恢复了你的内容。

## The Share dialog

share = 分享
share-title = 分享与导出
share-close = 关闭
share-link = 当前场景的链接
share-copy = 复制
share-copied = 已复制。
share-copy-by-hand = 文字已选中，请按 Ctrl+C 或 ⌘C 复制。
share-link-note = 整个场景都在链接里，不会上传任何内容。
share-link-local = 本页是在本机打开的，链接只在这台电脑上有效。要发给学生，请保存页面副本。
share-link-long = 链接较长，有些聊天软件和邮件会把它截断。发送页面副本更稳妥。
share-link-none = 数据太多，链接放不下。请改为保存页面副本。
share-qr = 链接的二维码
share-qr-enlarge = 放大给全班扫码
share-qr-shrink = 点击或按 Esc 返回
share-qr-none = 数据太多，二维码放不下
share-controls = 链接中显示哪些控件
share-embed = 嵌入幻灯片或课程网站
share-embed-code = 嵌入用的 HTML 代码

share-keep = 保存
share-page = 保存页面副本
share-page-note = 一个自带当前场景的 HTML 文件，离线也能用。
share-recommended = 推荐
share-file = 保存为文件
share-file-note = 只含场景。把它拖到页面上即可继续。

share-export = 导出
share-points = 样本（CSV）
share-steps = 逐步记录（CSV）
share-steps-note = 记录最近的 { $limit } 步；单步计算量很大时会少一些。
share-picture = 把图保存为图片（PNG）
share-python = Python 脚本
share-python-note = 重现上次修改以来的 { $steps } 步训练，输出与页面相同的权重。
share-sklearn = 用 scikit-learn 求最优解

share-earlier = 历史存档
share-earlier-none = 这个浏览器里还没有别的存档。
share-earlier-summary = { $points } 个样本 · 第 { $step } 步
share-earlier-unreadable = 这份存档无法打开。可以下载留存，也可以删除。
share-earlier-download = 下载
share-earlier-delete = 删除

teach-set = 布置作业
teach-mark = 批改作业

licences = 开源许可声明

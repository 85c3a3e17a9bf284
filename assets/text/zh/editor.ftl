editor-title = 编辑局面

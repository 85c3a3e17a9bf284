editor-title = 編輯局面

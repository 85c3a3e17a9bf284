editor-title = Edit position

statistics-title = 統計

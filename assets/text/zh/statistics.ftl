statistics-title = 统计

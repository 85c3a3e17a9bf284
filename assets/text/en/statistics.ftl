statistics-title = Statistics

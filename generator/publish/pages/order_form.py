"""The order form and the workbook of each club."""

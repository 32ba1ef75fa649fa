package format

// TextCell returns a CSV cell that a spreadsheet keeps as text, and never takes for a formula or a number.
func TextCell(text string) string {
	if needsGuard(text) {
		return "'" + text
	}
	return text
}

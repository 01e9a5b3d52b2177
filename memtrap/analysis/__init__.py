"""Report: metrics, statistics, comparisons and the HTML page."""

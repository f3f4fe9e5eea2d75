"""Results to HTML, PDF, LaTeX and Markdown."""

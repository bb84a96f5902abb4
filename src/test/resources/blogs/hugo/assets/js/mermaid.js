// Stands in for the theme's diagrams, so that Mermaid need not be installed.

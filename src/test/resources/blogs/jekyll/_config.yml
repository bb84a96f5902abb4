title: A blog
theme: minima
defaults:
  - values:
      layout: page

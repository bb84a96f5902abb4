site_name: A blog
use_directory_urls: false
plugins: []
theme:
  name: material
  font: false

<?xml version="1.0" encoding="utf-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% set base = at.absolute(league.base_url, "") %}
{% for page in pages %}
<url><loc>{{ base }}{{ page }}</loc></url>
{% endfor %}
</urlset>

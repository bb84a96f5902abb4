/** Writes the site, at build time on the JVM. */
package nimbush.site;

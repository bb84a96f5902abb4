/** The ways into another site's page: the builder of snippets, and the reader of fenced blocks. */
package nimbush.widgets.embed;

/** What several widgets say about numbers past the finite days: series, forms, signs and stalks. Internal. */
package nimbush.ui.number;

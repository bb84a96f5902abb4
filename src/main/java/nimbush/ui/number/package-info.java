/** What several widgets say about numbers past the finite days: series, forms, signs and stalks. */
package nimbush.ui.number;

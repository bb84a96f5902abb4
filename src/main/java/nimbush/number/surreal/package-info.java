/** Surreal numbers past day ω: normal forms, series, sign expansions and cuts. Internal. */
package nimbush.number.surreal;

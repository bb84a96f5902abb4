/** Surreal numbers past day ω: normal forms, series, sign expansions and cuts. */
package nimbush.number.surreal;

/** The algorithms that evaluate Hackenbush, on graphs whose vertices are numbered from 0. */
package nimbush.games.hackenbush.engine;

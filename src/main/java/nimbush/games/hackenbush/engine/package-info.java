/** The algorithms that evaluate Hackenbush, on graphs whose vertices are numbered from 0. Internal. */
package nimbush.games.hackenbush.engine;

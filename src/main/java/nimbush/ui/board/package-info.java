/** What a board gives to Play: its words, its figure and its editor. */
package nimbush.ui.board;

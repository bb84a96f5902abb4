/** For each ruleset, its words, its figure and its editor. Internal. */
package nimbush.ui.board;

/** Games that are nothing but their options. Internal. */
package nimbush.theory.normal;

/** The tier that follows the checked tree. It is the definition of the language. */
package dev.locus.tier.walker;

/** The tier that runs a drawing loop on a block of turns at a time. */
package dev.locus.tier.lanes;

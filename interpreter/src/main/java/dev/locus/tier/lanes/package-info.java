/** The tier that runs a drawing loop on a block of iterations at a time. */
package dev.locus.tier.lanes;

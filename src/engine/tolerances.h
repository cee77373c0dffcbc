/* The tolerances that several parts share. One that serves a single part stands beside its reason.
 */
#ifndef MOONPHYS_TOLERANCES_H
#define MOONPHYS_TOLERANCES_H

/* A share of a number that is only rounding. */
#define ROUNDING 1e-9

/* Lengths at a contact, as shares of the smaller piece's size. */
#define CONTACT_TOUCH 1e-4  /* a gap that counts as touching, and to which a bounce is found */
#define CONTACT_TIE 5e-4    /* gaps that differ by this are alike */
#define CONTACT_SLOP 0.005  /* an overlap that does not matter */
#define CONTACT_MARGIN 0.02 /* pieces this near have points before they touch */
#define CONTACT_DEEPEST 0.1 /* the most that is overlooked, however coarse the stride */

/* The cosine of 10°. Normals nearer than that belong to one surface. */
#define SAME_SURFACE 0.985

/* A rigid rule gives by this share of its response. That is far too little to see, but lets a
 * redundant linkage be solved, and a chain that is pulled straight bear a load. */
#define RIGID_SOFTNESS 1e-4

#endif

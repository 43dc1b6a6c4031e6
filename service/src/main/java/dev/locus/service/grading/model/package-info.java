/** What every kind of grading shares: rubrics, measurements, exact points, grades, and the results of a class. */
package dev.locus.service.grading.model;

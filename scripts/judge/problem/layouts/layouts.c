#include "layouts.h"

#include "../packages/cms.h"
#include "../packages/kattis.h"
#include "../packages/polygon.h"
#include "ours.h"
#include "plain.h"
#include "roles.h"

/* The first that recognises a folder reads it. A plain folder is any other. */
static const struct {
    bool (*recognises)(const Site *site);
    Contents (*read)(const Site *site);
    Properties properties;
} layouts[] = {
    {is_ours,
     read_ours,
     {.is_ordered = true,
      .covers_domain = true,
      .reference_takes_modulus = true,
      .rewrites_inputs = true,
      .has_patient_helpers = true,
      .is_for_boj = true}},
    {is_kattis,
     read_kattis,
     {.has_one_time_limit = true, .is_published = true, .answers_may_be_hints = true}},
    {is_polygon, read_polygon, {.has_one_time_limit = true, .is_published = true}},
    {is_cms,
     read_cms,
     {.has_one_time_limit = true, .is_published = true, .answers_may_be_hints = true}},
    {NULL, read_plain, {0}},
};

Contents read_contents(const Site *site)
{
    int row = 0;
    while (layouts[row].recognises && !layouts[row].recognises(site))
        row++;
    Contents contents = layouts[row].read(site);
    contents.properties = layouts[row].properties;
    return with_own_programs(site, contents);
}

#include "layouts.h"

#include "../packages/cms.h"
#include "../packages/kattis.h"
#include "../packages/polygon.h"
#include "ours.h"
#include "plain.h"
#include "roles.h"
#include "unused.h"

/* The first that recognises a folder reads it. A plain folder is any other. */
static const struct {
    bool (*recognises)(const Site *site);
    Contents (*read)(const Site *site);
    Properties properties;
} layouts[] = {
    {is_ours,
     read_ours,
     {.covers_domain = true,
      .has_trusted_programs = true,
      .has_true_counts = true,
      .is_for_boj = true,
      .takes_any_layout = true}},
    {is_kattis,
     read_kattis,
     {.is_published = true, .has_exact_bytes = true, .answers_may_be_hints = true}},
    {is_polygon, read_polygon, {.is_published = true}},
    {is_cms, read_cms, {.is_published = true, .answers_may_be_hints = true}},
    {NULL, read_plain, {0}},
};

Contents read_contents(const Site *site)
{
    int row = 0;
    while (layouts[row].recognises && !layouts[row].recognises(site))
        row++;
    Contents contents = layouts[row].read(site);
    contents.properties = layouts[row].properties;
    return with_unused_settled(site, with_own_programs(site, contents));
}

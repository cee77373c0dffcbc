-- A pandoc filter. It turns each fenced `moonphys` block into a replay, or where nothing can play,
-- into a still. docs/documents.md describes it.

---@class Request
---@field flags string[] for a replay or a still
---@field at string the still's moment
---@field caption string?
---@field width string?
---@field height string?

local IS_WINDOWS = package.config:sub(1, 1) == "\\"

-- The flags that a block may give. The rest choose where output goes, or what it is.
local FLAGS = { at = true, duration = true, fps = true, frames = true, set = true, sweep = true }
local OWN_ATTRIBUTES = { caption = true, width = true, height = true }

local SLIDES = { revealjs = true, slidy = true, slideous = true, s5 = true, dzslides = true }
local STILL_FORMATS = {
  latex = "pdf",
  beamer = "pdf",
  context = "pdf",
  ms = "pdf",
  docx = "png",
  odt = "png",
  pptx = "png",
  rtf = "png",
}
local MEDIA_TYPES = { pdf = "application/pdf", png = "image/png", svg = "image/svg+xml" }

-- Pixels for what a replay has beside its picture.
local CONTROLS_HEIGHT, HEADING_HEIGHT, SLIDER_HEIGHT = 72, 64, 44
-- On a narrow page the replay stacks its plots and controls, and needs more than its share.
local LEAST_PICTURE_HEIGHT = 340
local SLIDE_HEIGHT = "480px"

local STATUS_FAILED = 3

local block_count = 0
local block_known_as = ""

-- Not `error`, which Quarto replaces with a function that returns.
---@param reason string
local function stop(reason)
  io.stderr:write(
    ("moonphys block %d (%s): error: %s\n"):format(block_count, block_known_as, reason)
  )
  os.exit(1)
end

---@return string
local function find_command()
  local named = os.getenv("MOONPHYS_RENDER")
  if named and named:find("[/\\]") then
    return pandoc.path.join({ pandoc.system.get_working_directory(), named })
  end
  return named or (IS_WINDOWS and "moonphys-render.cmd" or "moonphys-render")
end

-- As a shell would, less its escapes and expansions.
---@param text string
---@return string[]
local function split_words(text)
  local words = {}
  local hidden = text:gsub("([\"'])(.-)%1", function(_, quoted)
    return (quoted:gsub("%s", "\0"))
  end)
  for word in hidden:gmatch("%S+") do
    words[#words + 1] = word:gsub("\0", " ")
  end
  return words
end

---@param request Request
---@param name string
---@param value string?
local function add_flag(request, name, value)
  if not FLAGS[name] then
    stop(
      (
        "it cannot take '%s'; a block takes caption, width, height, flags, at, duration, "
        .. "fps, frames, set and sweep"
      ):format(name)
    )
  elseif not value then
    stop(("--%s needs a value"):format(name))
  elseif name == "at" then
    request.at = value
  else
    table.insert(request.flags, ("--%s=%s"):format(name, value))
  end
end

---@param request Request
---@param words string[]
local function add_flags(request, words)
  while #words > 0 do
    local word = table.remove(words, 1)
    local name, value = word:match("^%-%-([^=]+)=(.*)")
    if word == "-q" or word == "--quiet" then
      table.insert(request.flags, word)
    else
      add_flag(request, name or word:match("^%-%-(.+)") or word, value or table.remove(words, 1))
    end
  end
end

---@param block table
---@return Request
local function read_request(block)
  local request = { flags = {}, at = "end" }
  for name, value in pairs(block.attributes) do
    if name == "flags" then
      add_flags(request, split_words(value))
    elseif OWN_ATTRIBUTES[name] then
      request[name] = value
    else
      add_flag(request, name, value)
    end
  end
  return request
end

-- The scene is run from a file called `name`, so that each message says which block it is about.
---@param name string
---@param text string
---@param flags string[]
---@return boolean succeeded
---@return string|table output_or_failure
local function run(name, text, flags)
  local command = find_command()
  local succeeded, result
  pandoc.system.with_temporary_directory("moonphys", function(folder)
    pandoc.system.with_working_directory(folder, function()
      assert(assert(io.open(name, "wb")):write(text, "\n")):close()
      succeeded, result = pcall(pandoc.pipe, command, { name, table.unpack(flags) }, "")
    end)
  end)
  return succeeded, result
end

---@param succeeded boolean
---@param result string|table
---@return string
local function output_of(succeeded, result)
  if not succeeded and type(result) == "table" and result.error_code then
    stop("see the messages above, whose line 1 is the first inside the block")
  elseif not succeeded then
    stop(
      find_command() .. " could not be started; put it on the PATH, or its path in MOONPHYS_RENDER"
    )
  end
  return result --[[@as string]]
end

---@param text string
---@return string
local function escape(text)
  return (
    text:gsub('[&"<>]', { ["&"] = "&amp;", ['"'] = "&quot;", ["<"] = "&lt;", [">"] = "&gt;" })
  )
end

---@param length string?
---@return string?
local function css_length(length)
  return length and (tonumber(length) and length .. "px" or length)
end

-- In a frame, so that the replay's styles and the document's keep apart.
---@param page string
---@param request Request
---@param title string
---@return table
local function frame_of(page, request, title)
  local width, height = page:match("%-%-mp%-width:(%d+);%-%-mp%-height:(%d+)")
  local _, sliders = (page:match('class="mp%-sliders".-</div>') or ""):gsub("<label", "")
  local extra = CONTROLS_HEIGHT
    + SLIDER_HEIGHT * sliders
    + (page:find("<figcaption", 1, true) and HEADING_HEIGHT or 0)
  local least = math.min(tonumber(height) or 0, LEAST_PICTURE_HEIGHT) + extra
  local given_height = css_length(request.height) or (SLIDES[FORMAT] and SLIDE_HEIGHT)
  local room = given_height and "height:" .. given_height
    or ("padding-top:max(%.2f%% + %dpx,%dpx)"):format(100 * height / width, extra, least)
  local outer = ("width:%s;max-width:100%%;margin:auto"):format(
    css_length(request.width) or width .. "px"
  )
  return pandoc.RawBlock(
    "html",
    table.concat({
      ('<div style="%s"><div style="position:relative;%s">'):format(escape(outer), escape(room)),
      '<iframe sandbox="allow-scripts" allow="fullscreen *" style="position:absolute;top:0;left:0;',
      'width:100%;height:100%;max-width:none;max-height:none;margin:0;border:0" ',
      ('title="%s" srcdoc="%s"></iframe></div></div>'):format(escape(title), escape(page)),
    })
  )
end

-- The WebAssembly build writes no pdf or png, and pandoc can convert an svg itself.
---@param name string
---@param text string
---@param request Request
---@return string path in the media bag
local function make_still(name, text, request)
  local format = STILL_FORMATS[FORMAT] or "svg"
  local function draw()
    return run(
      name,
      text,
      { "--format=" .. format, "--at=" .. request.at, table.unpack(request.flags) }
    )
  end
  local succeeded, result = draw()
  if not succeeded and format ~= "svg" and result.error_code == STATUS_FAILED then
    io.stderr:write(name, ": note: trying svg instead\n")
    format = "svg"
    succeeded, result = draw()
  end
  local picture = output_of(succeeded, result)
  local path = ("moonphys-%s.%s"):format(pandoc.utils.sha1(picture), format)
  pandoc.mediabag.insert(path, MEDIA_TYPES[format], picture)
  return path
end

-- Some programs print a pdf from html.
---@return boolean
local function can_play()
  local is_printed = (PANDOC_STATE.output_file or ""):lower():match("%.pdf$")
  return (FORMAT:match("html") or SLIDES[FORMAT]) and not is_printed
end

---@param block table
---@param name string
---@return table
local function figure_of(block, name)
  local request = read_request(block)
  local caption = pandoc.utils.blocks_to_inlines(pandoc.read(request.caption or "").blocks)
  local id = pandoc.Attr(block.identifier)
  local content
  if can_play() then
    local title = request.caption and pandoc.utils.stringify(caption) or "A physics simulation"
    content = frame_of(output_of(run(name, block.text, request.flags)), request, title)
  else
    local size = { width = request.width, height = request.height }
    local image = pandoc.Image(caption, make_still(name, block.text, request), "", size)
    content = pandoc.Plain({ image })
    if #caption > 0 and not pandoc.Figure then
      -- How pandoc 2 marks a figure.
      image.title, image.identifier = "fig:", block.identifier
      return pandoc.Para({ image })
    end
  end
  if #caption == 0 then
    return pandoc.Div({ content }, id)
  elseif quarto and block.identifier:match("^fig%-") then
    -- The form that Quarto numbers.
    return pandoc.Div({ content, pandoc.Para(caption) }, id)
  elseif not can_play() then
    return pandoc.Figure({ content }, { long = { pandoc.Plain(caption) } }, id)
  end
  local function html(markup)
    return pandoc.RawBlock("html", markup)
  end
  return pandoc.Div({
    html('<figure style="margin:1em 0">'),
    content,
    html("<figcaption>"),
    pandoc.Plain(caption),
    html("</figcaption></figure>"),
  }, id)
end

---@param block table
---@return table?
local function convert(block)
  if not block.classes:includes("moonphys") then
    return nil
  end
  local id = block.identifier
  block_count = block_count + 1
  block_known_as = id ~= "" and "#" .. id or block.attributes.caption or block.text:match("[^\n]*")
  local ending = id ~= "" and "-" .. id:sub(1, 100):gsub("[^%w_-]", "-") or ""
  return figure_of(block, "block-" .. block_count .. ending)
end

return { { CodeBlock = convert } }
